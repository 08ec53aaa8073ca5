# Young objects stored all over a big old Array.
size = 1_000_000
slots = Array.new(size) { Object.new }
10_000_000.times { |index| slots[index * 7919 % size] = [index] }
p slots[12_345]
