# What only the finalizer refers to is intact when it runs.
# rules: finalizer.keeps-what-it-reaches
# requires: ObjectSpace.define_finalizer
texts = []
def reporting(text, texts)
  proc { texts << text }
end
20.times { ObjectSpace.define_finalizer(Object.new, reporting("pay" + "load", texts)) }
2.times { GC.start }
puts "INCONCLUSIVE: nothing was collected" if texts.empty?
p texts.uniq
