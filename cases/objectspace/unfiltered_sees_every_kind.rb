# Without a filter, objects of all kinds are yielded, each once.
# rules: objectspace.each-object
# requires: ObjectSpace.each_object
# timing: gc
wanted = [Object.new, "a" * 2, [], {}, proc {}, Class.new, Module.new]
times = Array.new(wanted.size, 0)
ObjectSpace.each_object do |object|
  n = wanted.index { |candidate| candidate.equal?(object) }
  times[n] += 1 if n
end
p times
