# A block comes back as a Proc that can be called.
# rules: finalizer.result
# requires: ObjectSpace.define_finalizer
result = ObjectSpace.define_finalizer($object = Object.new) { |id| :from_block }
p result[0], result[1].class, result[1].call(0)
