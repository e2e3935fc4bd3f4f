# More than one leaf holds.
system: eidolon
name: Wilhelmina Featherstonehaugh-Cholmondeley of Żółkiew
player: Александра
pronouns: she/they
table: 7
concept: A ferry pilot who kept the timetable through two wars, a flood and her own funeral, and keeps it still
conscience: 8
shade: 6
aether: 120
memories:
  - text: I remember the bell on the far bank
    resonance: Love
    rating: 3
    shade: 6
    senses: {sight: 3}
  - text: I remember the smell of tar and oranges
    resonance: Joy
    rating: 1
    shade: 6
    senses: {smell: 1}
  - text: I remember the night that the rope parted. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
    resonance: Surprise
    rating: 1
    shade: 6
    senses: {touch: 1}
  - text: I remember a child's red mitten in the bilge
    resonance: Anger
    rating: 1
    shade: 0
    senses: {hear: 1}
  - text: I remember the toll-keeper's dog
    resonance: Sadness
    rating: 1
    shade: 2
    senses: {taste: 1}
  - text: I remember the ice closing over the landing
    resonance: Fear
    rating: 1
    shade: 2
    senses: {sight: 1}
  - text: I remember dancing on deck with the lamps out
    resonance: Love
    rating: 1
    shade: 9
    senses: {smell: 1}
  - text: I remember the last fare, who did not speak
    resonance: Fear
    rating: 1
    shade: 10
    senses: {touch: 1}
powers:
  - {name: Still the water, text: Only between dusk and dawn, shade: 6}
  - {name: Walk the rope, text: Only between dusk and dawn, shade: 6}
  - {name: Ring unseen, text: Only between dusk and dawn, shade: 1}
  - {name: Turn the tide, text: Only between dusk and dawn, shade: 8}
investments:
  - {name: Ticket punch, size: 1, rating: 1, range: touch}
  - {name: Storm lantern, size: 2, rating: 1, range: 10}
  - {name: Oilskin coat, size: 3, rating: 2, range: 20}
  - {name: The winch that was brought overland from the old crossing, size: 4, rating: 2, range: 30}
  - {name: Waiting room, size: 5, rating: 3, range: 40}
  - {name: Toll penny, size: 1, rating: 1, range: 50}
  - {name: Boathook, size: 2, rating: 1, range: 60}
  - {name: Bench, size: 3, rating: 2, range: 70}
interactions:
  - {name: Wet footprints, bonus: 1}
  - {name: A bell under water, bonus: 2}
  - {name: The floor begins to sway, bonus: 3}
  - {name: Coins turn green, bonus: 1}
  - {name: Fog indoors, bonus: 2}
  - {name: A rope creaks, bonus: 3}
  - {name: Clocks keep ferry time, bonus: 1}
haunt:
  name: The Lower Crossing
  foundation: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  walls: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  door: A chain.
  roof: Tarred canvas.
  rooms:
    - {name: Cabin, text: Colder than the one before it.}
    - {name: Bilge, text: Colder than the one before it.}
    - {name: Wheelhouse, text: Colder than the one before it.}
    - {name: Landing, text: Colder than the one before it.}
    - {name: Loft, text: Colder than the one before it.}
    - {name: Office, text: Colder than the one before it.}
    - {name: Store, text: Colder than the one before it.}
    - {name: Slipway, text: Colder than the one before it.}
notes:
  - The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - {text: Owes the river a name, shade: 6}
