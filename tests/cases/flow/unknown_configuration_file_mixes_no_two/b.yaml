label: rooms
features: [rent, area]
