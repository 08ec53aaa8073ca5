# An equal callable is dropped and the earlier one returned.
# rules: finalizer.duplicates
# requires: ObjectSpace.define_finalizer
class Cleaner
  attr_reader :name
  def initialize(name)
    @name = name
  end
  def ==(other)
    true
  end
  def call(_)
    puts "#{name} runs"
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner.new("first"))
result = ObjectSpace.define_finalizer($object, Cleaner.new("second"))
p result[1].is_a?(Cleaner) && result[1].name == "first"
