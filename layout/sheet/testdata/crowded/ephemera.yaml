# More than one leaf holds.
system: ephemera
name: The Thing That Counts the Carriages at Żółkiew Junction
player: Александра
pronouns: it/they
table: 7
kind: Spirit of timetables and of missed connections
concept: Born of a century of waiting on one cold platform, and unable to forgive any train that runs on time
rank: 5
rank_lost: 1
capacity: Medium
glut: yes
willpower: 4
influences:
  - name: Delay
    level: High
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Signals and points
    level: High
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Lost luggage
    level: Medium
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Pigeons
    level: Low
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
aspirations:
  - Stop the night mail
  - The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - Be thanked
conditions:
  - name: Shunted
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Overdue
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Derailed
    text: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
bans:
  - Must count every carriage
  - Must stop at a red lamp
  - Must answer a whistle
  - Must never cross the line by the bridge
  - Must give the time to anyone who asks
banes:
  - A punched ticket
  - Coal from a cold firebox
notes:
  - The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
loci:
  - The drowned bell tower under the reservoir, all grief and old iron (rating 5, 3 packets)
  - A gutter
  - The weir (1)
  - The ford (rating 3, 3 packets)
  - The well (4)
  - The pump house (rating 2, 1 packet)
chronicle: [Flooded the underpass., Fed at the wrong Locus.]
