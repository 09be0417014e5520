def overview(readings):
    per_device = readings.groupby("device_id").size()
    print(f"{len(per_device)} devices, {per_device.mean():.0f} readings each")


def matrix(readings):
    return readings[["current", "vibration"]], readings["state"]
