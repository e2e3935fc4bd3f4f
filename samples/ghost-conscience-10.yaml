# Conscience 10: newly dead, with ten faint Memories and everything to lose.

name: Dr Ilse Varga
pronouns: she/her
concept: A night-shift surgeon who has not noticed, and is late for her rounds
conscience: 10
shade: 9
aether: 60

memories:
  - I remember my daughter asleep on the coats. (Love) 1; touch 1
  - I remember a stopped heart starting in my hand. (Joy) 1; touch 1
  - I remember my own name on the theatre list. (Surprise) 1; sight 1
  - I remember the director changing my notes. (Anger) 1; hear 1
  - I remember telling Mrs Okafor at dawn. (Sadness) 1; hear 1
  - I remember the coffee tasting of almonds. (Fear) 1; taste 1; shade 8
  - I remember plum dumplings in Szeged. (Joy) 1; taste 1; shade 8
  - I remember the lift opening on no floor. (Fear) 1; smell 1; shade 8
  - I remember Tomas keeping my seat. (Love) 1; sight 1; shade 7
  - I remember a key that was not mine. (Surprise) 1; smell 1; shade 6

powers:
  - {name: Pass for living, text: Until somebody looks twice}
  - {name: Read a pulse, text: From across the room, shade: 8}
  - {name: Delay the hour, text: Of one death a night, shade: 7}

investments:
  - Her pager (portable, rating 1, 20 ft)
  - Locker 114 (human, rating 2, touch)
  - Theatre Two (room, rating 3, 10 ft)

interactions:
  - A monitor skips a beat (+1)
  - New orders appear on a chart (+2)

haunt:
  name: St Brannock's, fourth floor
  foundation: A fever hospital that nobody finished knocking down.
  walls: Green paint to shoulder height, and hands beneath it.
  door: Swings both ways, a moment before anyone arrives.
  roof: A helipad where something is always about to land.
  rooms:
    - {name: On-call room, text: The bed is warm.}
    - {name: Dispensary, text: One ampoule is unaccounted for.}
    - {name: Records, text: Her file is out on loan.}
    - {name: Ward Nine, text: Every patient can see her.}

notes:
  - Signs everything with the date on which she died.
  - {text: Avoids mirrors, shade: 9}
