hall:
  area: 640
