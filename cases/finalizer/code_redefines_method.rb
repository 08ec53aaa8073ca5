# A method that a finalizer redefines takes effect at a warm call site.
# rules: finalizer.ordinary-code
# requires: ObjectSpace.define_finalizer
def answer
  :old
end
def ask
  answer
end
ask
ran = false
finalizer = proc do
  Object.send(:define_method, :answer) { :new }
  ran = true
end
20.times { ObjectSpace.define_finalizer(Object.new, finalizer) }
GC.start
puts "INCONCLUSIVE: nothing was collected" if !ran
p ask
