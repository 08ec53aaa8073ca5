# Metadata that lives only as long as the objects that it describes.
labels = ObjectSpace::WeakMap.new
notes = ObjectSpace::WeakKeyMap.new
window = Array.new(1000) { Object.new }
found = 0
1_000_000.times do |step|
  owner = window[step % 1000] = Object.new
  labels[owner] = step
  notes[owner] = [step] if step.even?
  other = window[(step * 31) % 1000]
  found += 1 if labels.key?(other) && notes[other]
end
puts found
