# Objects of several sizes, with and without buffers, that all die young.
total = 0
3_000_000.times do |index|
  total += [index, "item", { index => index }, Object.new].size
  total += ("x" * 2000).size if index % 16 == 0
end
p total
