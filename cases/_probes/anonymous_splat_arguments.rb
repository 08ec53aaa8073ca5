# A bare * or ** as an argument passes the anonymous parameter on.
def relay(*, **); take(*, **); end
