folder: Special abilities / Energy / Emissions
entries:
  - key: darkness
    from: xrpg-abilities/emission
    name: Darkness
    icon: eclipse
    description: An [emission](xrpg-abilities/emission) that swallows light, infrared too. Those whom you target lose its power from their Vision until it is ended, and are blind if none is left.
    use: { kind: bestow, grants: [{ stat: vision, value: -1, perRank: true }] }
  - key: fog
    from: xrpg-abilities/emission
    name: Fog
    icon: fog
    description: An [emission](xrpg-abilities/emission) of thick mist. Those whom you target lose its power from their Vision until it is ended, and are blind if none is left. Each unit above 6 also takes 1 from sonar.
    use: { kind: bestow, grants: [{ stat: vision, value: -1, perRank: true }] }
  - key: light-flash
    from: xrpg-abilities/emission
    name: Light Flash
    icon: sunbeams
    description: An [emission](xrpg-abilities/emission) of glare, which blinds unshielded eyes for as many units of time as its effect. It also cancels that much darkness.
    tags: [emission, light]
    use: { condition: blinded }
  - key: sound-bang
    from: xrpg-abilities/emission
    name: Sound Bang
    icon: sonic-boom
    description: An [emission](xrpg-abilities/emission) of noise, which deafens unshielded ears for as many units of time as its effect.
    tags: [emission, sound]
    use: { condition: deafened }
