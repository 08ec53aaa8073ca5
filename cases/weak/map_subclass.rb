# A subclass has its own methods and strong instance variables.
# rules: weak.map-lookup
# requires: ObjectSpace::WeakMap
class Cache < ObjectSpace::WeakMap
  def initialize
    super
    @pinned = []
  end
  def pin(key, value)
    @pinned << (self[key] = value)
  end
end
cache = Cache.new
cache.pin(1, "a" * 2)
GC.start
p cache[1]
