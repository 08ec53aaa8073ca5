# A module with a singleton call method is a finalizer.
# rules: finalizer.callable
# requires: ObjectSpace.define_finalizer
module Cleaner
  def self.call(_)
    p self
  end
end
ObjectSpace.define_finalizer($object = Object.new, Cleaner)
