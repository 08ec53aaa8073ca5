# Breadth-first search over a grid, with hashes for the graph and the distances.
SIZE = 120
walls = {}
SIZE.times { |x| SIZE.times { |y| walls[[x, y]] = true if (x * 7 + y * 13) % 11 == 0 && x != y } }

def distances(start, walls)
  found = { start => 0 }
  queue = [start]
  while (place = queue.shift)
    x, y = place
    [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]].each do |near|
      next if near.any? { |part| part < 0 || part >= SIZE } || walls.key?(near) || found.key?(near)
      found[near] = found[place] + 1
      queue << near
    end
  end
  found
end

puts (1..25).sum { |start| distances([start, start], walls).values.max }
