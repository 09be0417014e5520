model:
  features: [depth, flow]
  label: flow
