# Backtracking with blocks.
def place(size, queens = [], &found)
  return found.call(queens) if queens.size == size
  size.times do |column|
    attacked = queens.each_with_index.any? { |other, row| other == column || (other - column).abs == queens.size - row }
    place(size, queens + [column], &found) unless attacked
  end
end

count = 0
place(10) { count += 1 }
puts count
