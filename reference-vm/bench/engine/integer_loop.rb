# The longest Collatz chain.
def longest_chain(limit)
  best = 0
  start = 1
  while start < limit
    n = start
    steps = 0
    while n != 1
      n = n % 2 == 0 ? n / 2 : n * 3 + 1
      steps += 1
    end
    best = steps if steps > best
    start += 1
  end
  best
end

puts longest_chain(200_000)
