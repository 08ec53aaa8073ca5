# Iterators, nested blocks, `yield` and captured variables.
def each_pair_below(limit)
  limit.times { |a| limit.times { |b| yield a, b } }
end

total = 0
each_pair_below(2000) { |a, b| total += a ^ b }

digits = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8]
300_000.times do |round|
  digits.map { |digit| digit + round }.each { |value| total -= value if value & 1 == 0 }
end

add = ->(value) { total += value }
2_000_000.times { |value| add.call(value) }
puts total
