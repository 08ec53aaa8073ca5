# Bare super passes keywords as keywords.
# rules: dispatch.super-arguments
class Base
  def take(size:, unit:, extra:)
    [size, unit, extra]
  end
end

class Box < Base
  def take(size:, unit: :cm, **others)
    size += 1
    super
  end
end

p Box.new.take(size: 1, extra: true)
