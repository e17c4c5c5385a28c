type: corpsTrait
entries:
  - key: age
    name: Age
    icon: hourglass
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 16 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: authority
    name: Authority
    icon: police-badge
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 17 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: background
    name: Background
    icon: open-book
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 17 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: contacts
    name: Contacts
    icon: shaking-hands
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 18 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: dependence
    name: Dependence
    icon: pill
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 19 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: destiny
    name: Destiny
    icon: falling-star
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 19 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: duty
    name: Duty
    icon: rank-3
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 20 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: enemies
    name: Enemies
    icon: crossed-swords
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 20 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: extra-limb
    name: Extra Limb
    icon: curled-tentacle
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 21 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: fame
    name: Fame
    icon: laurels
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 21 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: frailness
    name: Frailness
    icon: broken-bone
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 22 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: habitual-behavior
    name: Habitual Behavior
    icon: cycle
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 22 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: height-weight
    name: Height/Weight
    icon: weight-scale
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 22 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: immortality
    name: Immortality
    icon: ankh
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 22 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: inheritance
    name: Inheritance
    icon: scroll-unfurled
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: luck
    name: Luck
    icon: clover
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: natural-aptitude
    name: Natural Aptitude
    icon: upgrade
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: natural-debility
    name: Natural Debility
    icon: broken-shield
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: non-combatant
    name: Non-combatant
    icon: peace-dove
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: pain-tolerance
    name: Pain Tolerance
    icon: bandaged
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 23 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: papers
    name: Papers
    icon: passport
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 24 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: physical-ad
    name: Physical Ad
    icon: biceps
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 24 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: physical-lim
    name: Physical Lim
    icon: arm-sling
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 25 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: psych-lim
    name: Psych Lim
    icon: brain
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 25 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: size
    name: Size
    icon: body-height
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 26 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: toughness
    name: Toughness
    icon: muscular-torso
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 27 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: tricks
    name: Tricks
    icon: card-joker
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 27 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: vulnerability
    name: Vulnerability
    icon: achilles-heel
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 27 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: wealth
    name: Wealth
    icon: money-stack
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 27 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
  - key: lifestyle
    name: Lifestyle
    icon: house
    description: Only the name of this ad or disad is included. The GM enters its AP, SP and effect from page 29 of the CORPS
      rulebook, or makes them up. A cost is a negative number.
