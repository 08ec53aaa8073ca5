# Counts the points of a grid that are in the Mandelbrot set.
def escapes?(cr, ci)
  zr = zi = 0.0
  i = 0
  while i < 100
    zr, zi = zr * zr - zi * zi + cr, 2.0 * zr * zi + ci
    return true if zr * zr + zi * zi > 4.0
    i += 1
  end
  false
end

inside = 0
500.times do |row|
  500.times { |column| inside += 1 unless escapes?(column / 250.0 - 1.5, row / 250.0 - 1.0) }
end
puts inside
