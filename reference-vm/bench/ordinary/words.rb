# Splits, normalizes, counts and formats text.
syllables = %w[ka lo mi ren sto vu pe dri an ul]
lines = Array.new(4000) { |line| Array.new(12) { |word| (syllables[(line * word) % 10] + syllables[(line + word * 3) % 7]).capitalize }.join(" ") + "." }
result = nil
25.times do
  counts = Hash.new(0)
  lines.each { |line| line.downcase.delete(".").split.each { |word| counts[word] += 1 unless word.start_with?("ka") } }
  table = +""
  counts.sort.each { |word, count| table << word.ljust(10) << format("%6d", count) << "\n" }
  result = [table.size, lines.count { |line| line.match?(/\bRen\w+ Mi/) }, lines.sum { |line| line.sub(/[aeiou]+/, "_").reverse.index(" ") }]
end
p result
