# A Method comes back as a Method.
# rules: finalizer.result-details
# requires: ObjectSpace.define_finalizer
p ObjectSpace.define_finalizer(Object.new, 1.method(:+))[1].class
