# return from a finalizer whose method has ended is a discarded error.
# rules: finalizer.errors-discarded
# requires: ObjectSpace.define_finalizer
def returning
  proc { puts "before"; return }
end
ObjectSpace.define_finalizer($object = Object.new, returning)
ObjectSpace.define_finalizer($object, proc { puts "next" })
