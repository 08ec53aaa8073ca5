# No Array that each_object yields holds a registered finalizer.
# rules: objectspace.skips-hidden
# requires: ObjectSpace.define_finalizer ObjectSpace.each_object
class Cleaner
  def call(id); end
end
KEPT = Object.new
ObjectSpace.define_finalizer(KEPT, Cleaner.new).size
holders = 0
ObjectSpace.each_object(Array) do |array|
  holders += 1 if array[0] != 0 && array.any? { |item| Cleaner === item }
end
p holders
