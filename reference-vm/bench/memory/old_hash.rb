# A big old Hash that takes one young object for every ten that die.
size = 500_000
cache = {}
size.times { |key| cache[key] = [key] }
20_000_000.times do |index|
  entry = [index]
  cache[index / 10 * 7919 % size] = entry if index % 10 == 0
end
p cache[12_345]
