# A ghost after six games. Two drops of Conscience have cost him two Memories,
# and have left him one Investment too many.

name: Tobias Wren
player: Imogen
pronouns: he/him
concept: The night porter of a hotel that closed in 1961

conscience: 3
shade: 5
aether: 15

memories:
  - I remember the weight of all the keys. (Joy) 3; touch 2, hear 1; shade 5
  - I remember the guest who never rang down. (Fear) 2; hear 2; shade 6
  - I remember hiding the register from the police. (Anger) 1; sight 1; shade 3

# Lost to drops of Conscience. They print apart, and give no dice.
forgotten:
  - I remember Ada waiting at the tram stop. (Love) 3; sight 2, smell 1; shade 4
  - I remember snow in the lobby. (Surprise) 1; touch 1; shade 5

powers:
  - name: Open any numbered door
    shade: 5
  - name: Ring a dead telephone
    shade: 6

investments:
  - The lift cage (size 4, rating 3, 10 ft)
  - The desk bell (portable, rating 1, 20 ft)
  - Room 19 (room, rating 2, touch)
  - A luggage trolley (human, rating 1, touch)

interactions:
  - Shoes left out are polished by morning (+2)

haunt:
  name: The Hotel Meridian
  foundation: A cellar of trunks that nobody came back for.
  walls: Flock paper, warm to the touch.
  door: It revolves, and lets you out where you came in.
  roof: Half a neon sign.
  rooms:
    - name: Lobby
      text: It is always ten past three.
    - name: Room 19
      text: Made up every morning.

notes:
  - Looks out for someone at the tram stop, and cannot say who.

# What has happened, oldest first.
chronicle:
  - Frightened off the first surveyors.
  - Invested in the luggage trolley.
  - Ran out of Æther holding the lift between floors.
  - Moved to Shade 5.
  - Spent his Conscience to warn a child off the stairs.
  - The demolition is set for spring.
