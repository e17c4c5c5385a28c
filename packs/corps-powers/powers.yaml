type: corpsPower
entries:
  - key: absorb
    name: Absorb
    icon: vortex
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 104 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: add
    name: Add
    icon: upgrade
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 104 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: armor
    name: Armor
    icon: breastplate
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 104 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: blast
    name: Blast
    icon: fire-ray
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 105 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: block
    name: Block
    icon: shield
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 105 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: clairsentience
    name: Clairsentience
    icon: third-eye
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 105 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: create
    name: Create
    icon: magic-swirl
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 105 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: detect
    name: Detect
    icon: radar-sweep
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 105 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: dominate
    name: Dominate
    icon: puppet
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 106 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: multiples
    name: Multiples
    icon: stack
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 106 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: area-multiple
    name: Area Multiple
    icon: expand
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 107 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: power-multiple
    name: Power Multiple
    icon: power-lightning
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 107 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: time-multiple
    name: Time Multiple
    icon: stopwatch
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 107 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: target-multiple
    name: Target Multiple
    icon: multiple-targets
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 108 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: mental-blast
    name: Mental Blast
    icon: psychic-waves
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 108 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: precognition
    name: Precognition
    icon: crystal-ball
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 108 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: protect
    name: Protect
    icon: magic-shield
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 108 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: shapeshift
    name: Shapeshift
    icon: werewolf
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 108 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: subtract
    name: Subtract
    icon: life-tap
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 109 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: telekinesis
    name: Telekinesis
    icon: magic-palm
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 109 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: telepathy
    name: Telepathy
    icon: telepathy
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 110 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
  - key: teleport
    name: Teleport
    icon: teleport
    description: Only the name of this power is included. The GM enters its AP, SP and effect from page 110 of the CORPS rulebook,
      or makes them up. A cost is a negative number.
