label: rent
