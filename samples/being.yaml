# A being for Ephemera. Change it into your own, then print it: eidolon render FILE
# Only system, name and rank are required. Indent with spaces, never tabs, and
# put quotes around any text that has a colon or a # in it.

system: ephemera
name: Mother Sluice
player: Imogen
pronouns: she/it
kind: River spirit
concept: The mill stream that the town bricked over, looking for a way back up

# Rank  Capacity  Influences           Numinous Conditions
#  0    Starved   1 Low                0
#  1    Low       1 Low                0
#  2    Low       2 Low, or 1 Medium   1
#  3    Medium    2 Medium             1
#  4    Medium    3 Medium, or 2 High  2
#  5    High      3 High               3
rank: 4

# How things stand in play. Any of these may be left out.
rank_lost: 0    # by feeding at the wrong Locus
capacity: Low   # Dormant, Starved, Low, Medium or High; if left out, the Rank's own
glut: no        # yes after eating a packet at a Locus
willpower: 2    # leave it out for an empty box

# What it has power over. The sheet works out the Successes.
#   level: Low, Medium or High
#   text:  what it can do, and what resonates; may be left out
influences:
  - name: Hidden water
    level: Medium
    text: Drains, cellars and damp in the walls. Resonates wherever the old stream ran.
  - name: Lost things
    level: Medium
    text: Whatever has dropped through a grating is hers to find, or to give back.
  # An Influence may also be one line.
  - Wheels (Medium)

# One if its highest Influence is Low, two if Medium, three if High.
aspirations:
  - Turn the mill wheel once more, with the whole town watching
  - Return a wedding ring to the woman who threw it in

# Numinous Conditions: a name alone, or with a text.
conditions:
  - name: Culverted
    text: Takes a Beat when she lets a chance go by rather than come into daylight.
  - name: In spate
    text: In heavy rain, every street is Open to her. Takes a Beat when she floods a friend.

# Rules that it can never choose to break.
bans:
  - Cannot climb higher than the flood mark on the church
  - Must carry any paper boat to its end

# Things whose touch drains it.
banes:
  - Quicklime
  - A brick from the culvert, dried in a kitchen oven

# Wellsprings of Essence, rated 1 to 5. Each holds as many packets as its rating, at most.
loci:
  - name: The wheel pit (running water)
    rating: 2
    packets: 1

notes:
  - The wheel pit is under the bus station.
  - Speaks through plugholes, and calls everyone by a grandparent's name.

# After play, tell what has happened. To begin, take off the # marks.
# chronicle:
#   - Flooded the underpass, and was seen.
