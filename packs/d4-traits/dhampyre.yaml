type: d4Trait
folder: Dhampyre
entries:
  - key: frail
    name: Frail
    icon: broken-heart-zone
    description: The bloodline gives no HP, so all of it comes from Constitution.
  - key: thermal-vision
    name: Thermal Vision
    icon: heat-haze
    description: Sees heat, in shades of one colour. By our ruling there is no low-light penalty.
    vision: Thermal
    lowLight: 8
  - key: quick-on-their-feet
    name: Quick on Their Feet
    icon: wingfoot
    description: Marches 5 km a day farther than others of its size. The bloodline's rate already counts this.
  - key: forced-evolution-dhampyre
    name: Forced Evolution
    icon: dna2
    description: Constitution grows at each stage of life. The bloodline's adjustment already counts this.
