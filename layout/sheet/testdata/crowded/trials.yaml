# More than one leaf holds.
system: trials
name: Bartholomew Quillfeather the Younger, of Żółkiew
player: Александра
pronouns: he/they
table: 7
concept: Apprenticed to every guild in the city, one after another, and dismissed by each with a glowing reference
abilities:
  intelligence: {dice: 12, traits: "quick, forgetful, reads three books at once and finishes none of them"}
  charm: {dice: 4, traits: apologetic}
  athletics: 3
  perception: 1
skills:
  - {name: Archery, dice: 1}
  - {name: Bargaining, dice: 2}
  - {name: Brewing, dice: 3}
  - {name: Carpentry, dice: 4}
  - {name: Climbing, dice: 1}
  - {name: Cooking, dice: 2}
  - {name: Dancing, dice: 3}
  - {name: Disguise, dice: 4}
  - {name: Falconry, dice: 1}
  - {name: Fencing, dice: 2}
  - {name: Fishing, dice: 3}
  - {name: Forgery, dice: 4}
  - {name: Herding, dice: 1}
  - {name: Juggling, dice: 2}
  - {name: Lockpicking, dice: 3}
  - {name: Masonry, dice: 4}
  - {name: Oratory, dice: 1}
  - {name: Riding, dice: 2}
  - {name: Rowing, dice: 3}
  - {name: Sewing, dice: 4}
  - {name: Smithing, dice: 1}
  - {name: Swimming, dice: 2}
  - {name: Tracking, dice: 3}
knowledges:
  - {name: Fire, dice: 14}
  - {name: Water, dice: 2}
  - {name: Heraldry, dice: 3}
  - {name: Herbs, dice: 1}
  - {name: Law, dice: 2}
  - {name: Stars, dice: 3}
  - {name: Tides, dice: 1}
  - {name: Trade, dice: 2}
  - {name: Weather, dice: 3}
trials:
  - {name: Win at archery, ability: Charm, skills: Archery}
  - {name: Win at bargaining, ability: Athletics, skills: Bargaining, target: 13}
  - {name: Win at brewing, ability: Perception, skills: Brewing, target: 16}
  - {name: Win at carpentry, ability: Intelligence, skills: Carpentry, target: 19}
  - {name: Win at climbing, ability: Charm, skills: Climbing, target: 22}
  - {name: Win at cooking, ability: Athletics, skills: Cooking}
  - {name: Win at dancing, ability: Perception, skills: Dancing, target: 28}
  - {name: Win at disguise, ability: Intelligence, skills: Disguise, target: 31}
  - {name: Win at falconry, ability: Charm, skills: Falconry, target: 34}
  - {name: Win at fencing, ability: Athletics, skills: Fencing, target: 37}
  - {name: Win at fishing, ability: Perception, skills: Fishing}
  - {name: Win at forgery, ability: Intelligence, skills: Forgery, target: 43}
spells:
  - name: Call on fire
    knowledge: Fire
    target: 50
    skills: Oratory, Dancing
    casting_time: 2 rounds
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on water
    knowledge: Water
    target: 51
    skills: Oratory, Dancing
    casting_time: 3 rounds
    upkeep: 1d6 a turn
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on heraldry
    knowledge: Heraldry
    target: 52
    skills: Oratory, Dancing
    casting_time: 4 rounds
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on herbs
    knowledge: Herbs
    target: 53
    skills: Oratory, Dancing
    casting_time: 5 rounds
    upkeep: 1d6 a turn
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on law
    knowledge: Law
    target: 54
    skills: Oratory, Dancing
    casting_time: 6 rounds
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on stars
    knowledge: Stars
    target: 55
    skills: Oratory, Dancing
    casting_time: 7 rounds
    upkeep: 1d6 a turn
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on tides
    knowledge: Tides
    target: 56
    skills: Oratory, Dancing
    casting_time: 8 rounds
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on trade
    knowledge: Trade
    target: 57
    skills: Oratory, Dancing
    casting_time: 9 rounds
    upkeep: 1d6 a turn
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
  - name: Call on weather
    knowledge: Weather
    target: 58
    skills: Oratory, Dancing
    casting_time: 10 rounds
    effect: The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
bonuses:
  - {name: Charm of fire, dice: 1, when: Worn next to the skin}
  - {name: Charm of water, dice: 2, when: Worn next to the skin}
  - {name: Charm of heraldry, dice: 1, when: Worn next to the skin}
  - {name: Charm of herbs, dice: 2, when: Worn next to the skin}
  - {name: Charm of law, dice: 1, when: Worn next to the skin}
notes:
  - The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better. The tide comes in over the flats faster than a horse can run, and every year it takes someone who knew better.
gear: [Rope, A lantern with a cracked shutter, Chalk, Two left boots, A map of somewhere else]
chronicle: [Crossed the fen., Lost the mule., Found the mule.]
