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
  - name: Hold a doorway
    ability: Athletics
    skills: Staff Fighting

# A spell is a Trial with a Knowledge. The simplest have a target of 50.
#   ability: Intelligence, unless you name another
#   upkeep:  leave it out if the spell cannot be kept going
spells:
  - name: Flame
    knowledge: Fire   # the same as Fire Magic
    target: 50
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
    casting_time: 1 round
    upkeep: 1d6 a turn
    effect: One finger burns like a candle and takes no harm.
  - name: Flash
    knowledge: Light
    target: 50
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
    casting_time: 1 round
    effect: The open hand blazes for an instant and may stun at arm's length.
  - name: Curfew
    knowledge: Fire
    target: 55
    skills: Vocal Channeling, Semantic Channeling, Focus Channeling
    casting_time: 3 rounds
    upkeep: 2d6 a turn
    effect: Every flame within earshot goes out, and none will catch while he hums.

# Help that depends on a condition, so the odds leave it out.
bonuses:
  - name: Wayside blessing
    dice: 1
    when: The god is named as the Trial begins
  - name: Ironroot
    dice: 2
    ability: Athletics
    when: Just eaten. He has three pieces left.

notes:
  - His focus is his mother's brass snuffer. Without it, leave out Focus Channeling.
  - Struck off by the Chandlers' Guild after the warehouse fire, which he did not start.
