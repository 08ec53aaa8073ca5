class Float
  def coerce(other) = [Float(other), self]
  def truncate(digits = 0) = self < 0 ? ceil(digits) : floor(digits)

  def __floor(digits)
    digits = __to_integer(digits)
    return floor.floor(digits) if digits <= 0
    return self if __exact_to?(digits)
    scale = 10.0**digits
    scaled = (self * scale).floor
    (scaled + 1) / scale > self ? scaled / scale : (scaled + 1) / scale
  end

  def __ceil(digits) = -(-self).__floor(digits)

  def __round(digits = 0, half: :up)
    half = __rounding_mode(half)
    digits = __to_integer(digits)
    return to_i.round(digits, half:) if digits < 0
    return self if digits > 0 && __exact_to?(digits)
    scale = 10.0**digits
    size = abs
    scaled = (size * scale).floor
    middle = (scaled + 0.5) / scale
    scaled += 1 if size > middle || (size == middle && (half == :up || (half == :even && scaled.odd?)))
    scaled /= scale if digits > 0
    self < 0 ? -scaled : scaled
  end

  # Whether rounding to so many digits cannot change it.
  def __exact_to?(digits) = !finite? || self == 0 || digits > 300 || abs * 10.0**digits >= 2.0**53
end
