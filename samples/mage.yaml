# An adventurer for Trials. Change it into your own, then print it: eidolon render FILE
# Only system, name and the four Abilities are required. Indent with spaces, never
# tabs, and put quotes around any text that has a colon or a # in it.

system: trials
name: Oswin Tarr
player: Robin
pronouns: he/him
concept: A candle-maker who never needed a match

# Each Ability, Skill and Knowledge is a set of six-sided dice: write 5 or 5d6.
# There are no points to spend, so agree the numbers with your game master.
# Traits say how an Ability shows in the story, and may be left out.
abilities:
  intelligence:
    dice: 5
    traits: patient, well read, counts under his breath
  charm:
    dice: 2
    traits: a dry wit
  athletics: 2 (steady hands, bad knees)   # or on one line
  perception: 3 (smells smoke before anyone)

# A name, then its dice.
skills:
  - Vocal Channeling 3
  - Semantic Channeling 2
  - Focus Channeling 2
  - Haggling 2
  - name: Staff Fighting
    dice: 1

knowledges:
  - Fire Magic 3
  - Light 1
  - Guild Law 2

# Rolls that come up often: one Ability, with any of your Skills and Knowledges.
# The sheet adds up each pool and works out its odds.
#   target: the total to reach; leave it out for combat, where totals are compared
trials:
  - name: Bargain at market
    ability: Charm
    skills: Haggling
    knowledges: Guild Law
    target: 20
  - name: Find where a fire began
    ability: Perception
    knowledges: Fire Magic
    target: 15
  - name: Hum the wick song
    ability: Charm
    skills: Vocal Channeling
    target: 15
  - name: Hold a doorway
    ability: Athletics
    skills: Staff Fighting

# A spell is a Trial with a Knowledge. The simplest have a target of 50.
#   ability: Intelligence, unless you name another
#   upkeep:  leave it out if the spell cannot be kept going
# Flame, Mend, Blow, Dig and Flash need only their names; add any key to change it.
spells:
  - name: Flame
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
  - name: Flash
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
  - name: Curfew
    knowledge: Fire   # the same as Fire Magic
    target: 55
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
    casting_time: 3 rounds
    upkeep: 2d6 a turn
    effect: Every flame within earshot goes out, and none will catch while he hums.

# Blessings, items and magical skills.
#   when:   its condition; the odds leave such a Bonus out
#   always: yes if it needs none, which puts its dice in the pools and the odds
#   trial:  for a spell-like skill, the Trial above that it must pass
bonuses:
  - name: Wayside blessing
    dice: 1
    when: The god is named as the Trial begins
  - name: Ironroot
    dice: 2
    ability: Athletics
    when: Just eaten. He has three pieces left.
  - name: The wick song
    trial: Hum the wick song
    when: A friend loses no dice on the next Trial.

gear:
  - Ash staff
  - Brass snuffer
  - A dozen tapers

notes:
  - His focus is his mother's brass snuffer. Without it, leave out Focus Channeling.
  - Struck off by the Chandlers' Guild after the warehouse fire, which he did not start.

# After play, tell what has happened. To begin, take off the # marks.
# chronicle:
#   - Talked his way back into the Guildhall.
