# A ghost for Eidolon. Change it into your own, then print it: eidolon render FILE
# Only name and conscience are required. Indent with spaces, never tabs, and put
# quotes around any text that has a colon or a # in it.

name: Maud Ferrier
player: Robin
pronouns: she/her
concept: The lighthouse keeper's widow, still trimming the lamp

conscience: 5   # 1 to 10: how many Memories, Investment slots and Control dice
shade: 4        # 0 to 10; if left out, the same as Conscience
aether: 45      # leave it out for an empty box

# One Memory for each point of Conscience. Their ratings share 10 points, and
# none is above 11 minus Conscience.
#   resonance: Love, Joy, Surprise, Anger, Sadness or Fear
#   senses:    sight, smell, touch, hear and taste share as many points as the rating
#   shade:     the row that it sits in; if left out, it follows the ghost from Shade to Shade
memories:
  - text: I remember bolting the door while the harbourmaster begged.
    resonance: Anger
    rating: 4
    shade: 4
    senses: {smell: 1, touch: 2, taste: 1}
  - text: I remember his coat around my shoulders on the pier.
    resonance: Love
    rating: 2
    shade: 3
    senses: {smell: 1, touch: 1}
  # A Memory may also be one line.
  - I remember the first night the great lamp turned. (Joy) 1; sight 1; shade 3
  - I remember the letter sewn into the mattress. (Surprise) 1; sight 1; shade 4
  - I remember the water reaching the ninth stair. (Fear) 2; smell 1, hear 1; shade 6

# What each Shade lets the ghost do: a name and a shade, and a text if you like.
powers:
  - name: Walk on the tide
    shade: 4
  - name: Call the fog
    shade: 3
  - name: Borrow a voice
    text: Only of someone who has drowned
    shade: 5

# At most one for each point of Conscience. The sheet works out their costs.
#   size:   1 portable, 2 small, 3 human, 4 large, 5 room
#   rating: the dice that it adds, no more than its size
#   range:  touch, or feet in tens
investments:
  - name: The lamp room
    size: 5
    rating: 3
    range: 50 ft
  - Fog bell (size 3, rating 2, 10 ft)
  - Brass oil can (portable, rating 1, touch)

# Ways to trouble the living, each worth 1 to 3 dice.
interactions:
  - name: Salt water seeps under a door
    bonus: 2

# The house on the back of the sheet. Every part is free text.
haunt:
  name: Gannet Rock Light
  foundation: Granite, and the three wrecks it was built to prevent.
  walls: Whitewash that sweats before a storm.
  door: Opens only to those who come in wet.
  roof: The lamp must never go out.
  rooms:
    - name: Kitchen
      text: Two cups are always set out.
    - name: Oil store
      text: The ledger is a gallon short.
    - name: Spiral stair
      text: Ninety steps up and ninety-one down.

# A note with a shade goes in that row; the others go on the back.
notes:
  - Will not enter the chapel, and does not know why.
  - text: Owes the ferryman
    shade: 4

# After play, move each Memory that a drop of Conscience has cost to "forgotten",
# and tell what has happened in "chronicle". To begin, take off the # marks.
# forgotten:
#   - I remember the name of the boat. (Sadness) 2; shade 4
# chronicle:
#   - Spent her last Æther to keep the lamp alight.
