folder: Powers / Of the mind
type: xrpgAbility
defaults: { category: power, price: { class: power }, strength: mental, attribute: ms, tags: [psychic], use: { kind: feat, track: mi } }
entries:
  - key: psychic-field
    name: Psychic Field
    icon: bubble-field
    attribute: none
    description: While it is on, a shell of thought stops physical damage of half your MP, rounded down, going in or out.
    switchable: true
    grants: [{ stat: forceField, perRank: true }]
    use: { kind: none }
  - key: psychic-weapon
    name: Psychic Weapon
    icon: energy-sword
    description: You wield a weapon made of thought, which cannot be taken from you. Half of your MP, rounded up, is its own PI. Share the other half among its speed, accuracy and penetration; the rest adds to your PP. A negative share frees points for the others.
    tags: [psychic, melee]
    sharing: weapon
    shares: { skill: 1, penetration: 1 }
    use: { kind: attack, track: pi, touch: true }
  - key: constructs
    name: Constructs
    icon: cube
    description: You shape raw thought into objects whose attributes add up to your MP. It can also stand in for [Telekinesis](xrpg-abilities/telekinesis), [Psychic Weapon](xrpg-abilities/psychic-weapon) and [Psychic Field](xrpg-abilities/psychic-field).
  - key: alter-memory
    name: Alter Memory
    icon: brain-leak
    description: Win a mental chain to plant a memory or wipe a recent one. The effect sets how much, and how weighty. The target keeps a planted memory, but need not trust it.
    use: { kind: chain }
  - key: probe
    name: Probe
    icon: brain-tentacle
    description: Win a mental chain to pull knowledge out of a mind. The greater the effect, the deeper you reach.
    use: { kind: chain }
  - key: absorb
    name: Absorb
    icon: vortex
    description: Meet a supernatural attack with a feat against its strength. On a success it does no harm and restores that much ME, or another track that you chose. An attack stronger than your MP cannot be absorbed.
    use: { kind: absorb, track: me, upToPower: true }
  - key: psychic-attack
    name: Psychic Attack
    icon: psychic-waves
    description: You strike straight at a mind, with a mental chain that wounds MI. Pick another track when you buy it to wear down endurance or the spirit instead.
    use: { kind: attack }
  - key: resist
    name: Resist
    icon: brain-freeze
    price: { class: minorPower }
    attribute: none
    subject: probe
    description: Add your MP to your resistance against one power. Name it as the subject, such as probe or control.
    resists: [{ track: mi }, { track: me }, { track: si }, { track: se }]
    use: { kind: none }
  - key: control
    name: Control
    icon: puppet
    description: Win a mental chain to work the target's body like a machine, stiffly and without their skill, for as many units of time as the effect.
    use: { kind: afflict }
  - key: paralyse
    name: Paralyse
    icon: frozen-body
    description: Win a mental chain to lock the target in place for as many units of time as the effect. They may keep trying to break free.
    use: { kind: afflict, condition: paralysed }
  - key: sense-block
    name: Sense Block
    icon: blindfold
    description: Win a mental chain to shut off all the target's senses for as many units of time as the effect.
    use: { kind: afflict, condition: blinded }
  - key: clairvoyance
    name: Clairvoyance
    icon: crystal-ball
    description: Fix on a place or object in range, and sense it as though you stood there, whatever lies between. The roll sets how much comes through.
    measures: [{ name: Range, unit: metres }]
  - key: detect
    name: Detect
    icon: radar-sweep
    price: { class: minorPower }
    description: You sense one kind of thing, named as the subject. Roll against its distance in units. Success tells you that it is there, an effect of 2 how far, 4 which way, and more than that what it is like.
    use:
      readings:
        - { name: It is within range, value: 0 }
        - { name: You know how far away it is, value: 2 }
        - { name: You know which way it lies, value: 4 }
        - { name: You learn what it is like, value: 5 }
  - key: sense-magic
    from: xrpg-abilities/detect
    name: Sense Magic
    icon: sniffing-dog
    description: This is [Detect](xrpg-abilities/detect) for magic. In a magical setting the GM may give it to every animal, and a domestic one rolls 3 higher.
    use: { bonuses: [{ part: skill, value: 3, when: A domestic animal }] }
  - key: intuition
    name: Intuition
    icon: light-bulb
    price: { class: minorPower }
    description: Faced with a choice, you just know. Make the roll blind. On a success the GM names the best option, and on a failure one at random. The more that hangs on it, the easier it is.
    difficulties:
      - { name: Life or death, value: 4 }
      - { name: Pleasure or pain, value: 6 }
      - { name: Success or failure, value: 8 }
  - key: bond
    name: Bond
    icon: linked-rings
    price: { class: minorPower }
    description: Your mind is tied to one person or animal, named as the subject, at any distance. Agree with the GM whether it carries words or everything.
  - key: mind-link
    name: Mind Link
    icon: two-shadows
    description: You merge with another mind and for that time know all that it knows. Roll ME afterwards for what you keep. Whatever haunts or possesses that mind can reach you too.
  - key: projection
    name: Projection
    icon: telepathy
    description: Win a mental chain to press a thought, mood or craving on someone. The effect is how strongly they feel it.
    use: { kind: chain }
  - key: hypnosis
    name: Hypnosis
    icon: spiral-bloom
    description: |
      Win a mental chain to do one of two things, for as many units of time as the effect.

      - **Suggest.** Give one order, which the target must be able to take in, and they want to obey. An order that they loathe up to doubles their resistance.
      - **Deceive.** They sense what is not there, or miss what is. Several targets make it harder, and one who looks closely may resist again.
    use: { kind: afflict }
  - key: sensitive
    name: Sensitive
    icon: third-eye
    attribute: mp
    description: You pick up the feelings of people, and those that have soaked into things and places. Roll MP to notice a presence, then MS to make sense of it. In a calm person you sense their true nature.
    difficulties:
      - { name: A million souls set free, value: 0 }
      - { name: A war of magic, value: 1 }
      - { name: A mighty summoning, value: 2 }
      - { name: An evil rite, value: 3 }
      - { name: "A spell, a magic item or a magician", value: 4 }
      - { name: Strong feeling, value: 5 }
      - { name: A thinking being, value: 6 }
  - key: machine-speech
    name: Machine Speech
    icon: vintage-robot
    price: { class: minorPower }
    description: You converse with machines and come to know them inside out. They are not bound to obey.
  - key: telepathy
    name: Telepathy
    icon: talk
    description: You speak mind to mind, as far as your MP in units. Between two telepaths it takes no effort. The GM may ask for [Sensitive](xrpg-abilities/sensitive) and [Projection](xrpg-abilities/projection) first.
    measures: [{ name: Range, unit: metres }]
  - key: mind-over-body
    name: Mind over Body
    icon: meditation
    description: When you have just been physically hurt, roll against the damage. On a success you take back that damage, up to your PI. An MP feat also puts off pain, hunger, thirst or weariness, all of which return later.
    use: { kind: absorb, track: pi }
  - key: iron-mind
    name: Iron Mind
    icon: metal-golem-head
    price: { class: minorPower }
    attribute: none
    description: Nothing shocks, frightens, startles or charms you, and you can drive your mind to its limit. Mental wounds still bring their penalties.
    grants: [{ stat: ironMind }]
    use: { kind: none }
  - key: trance
    name: Trance
    icon: sleepy
    price: { class: minorPower }
    description: You sink into a state like death, in which you do not age and can go a very long time without air, food or water. Only physical attacks reach you. Switch it on while you are under.
    switchable: true
    grants: [{ stat: selfSustaining }]
