# Conscience 1: a single Memory holds all ten points, and other ghosts can eat him.

name: The Boy in the Ice
pronouns: he/him
concept: Has forgotten his name, but not that the others ran
conscience: 1
shade: 2
aether: 20

memories:
  - text: I remember their boots above me, getting smaller.
    resonance: Fear
    rating: 10
    senses: {sight: 2, smell: 1, touch: 3, hear: 2, taste: 2}

powers:
  - {name: Look up, text: Sees out of any frozen water, shade: 1}
  - {name: Thin the ice, text: One step in ten gives way}
  - {name: Follow home, text: Rides in a wet footprint, shade: 3}

investments:
  - A red mitten (portable, rating 1, 30 ft)

interactions:
  - Breath clouds in a warm room (+1)
  - Knocking from under the floor (+2)
  - A window bursts with frost (+3)

haunt:
  name: The mill pond
  foundation: Black mud, and everything the village has thrown away.
  walls: Reeds that lean in to listen.
  door: A hole the size of a child, which never quite freezes over.
  roof: Four inches of ice, even in August.
  rooms:
    - {name: The sluice, text: Voices carry here from sixty years ago.}

notes:
  - Three of the five who ran are still alive. One has begun to visit.
