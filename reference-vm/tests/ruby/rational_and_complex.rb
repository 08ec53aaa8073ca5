require_relative "_check"

# Small parts are computed in words and large ones by GMP.
random = Random.new(7)
fractions = [4, 31, 32, 62, 90].flat_map { |bits| Array.new(2) { Rational(random.rand(-2**bits..2**bits), random.rand(1..2**bits)) } }
fractions.product(fractions) do |a, b|
  check(a + b, Rational(a.numerator * b.denominator + b.numerator * a.denominator, a.denominator * b.denominator))
  check(a - b + b, a)
  check(a <=> b, (a - b).numerator <=> 0)
  check((a * b).numerator.gcd((a * b).denominator), 1)
  next if b == 0
  check(a / b * b, a)
  check(Complex(a, b) * Complex(b, 1) / Complex(b, 1), Complex(a, b))
end

check([Rational(6, -4), Rational("1.25/3"), Rational(0.5, "2"), "7e-1 kg".to_r, 3.quo(6)], [-3/2r, 5/12r, 1/4r, 7/10r, 1/2r])
check([0.3.rationalize, 3.14.rationalize(0.01), 0.75.to_r], [3/10r, 22/7r, 3/4r])
check([(5/2r).round, (5/2r).round(half: :even), (-22/7r).floor(2), (-22/7r).to_i, (2/3r)**-2], [3, 2, -63/20r, -3, 9/4r])
check([(1/3r).inspect, (1/2r + 0.25).to_s, { 1/2r => :half }[Rational(2, 4)], (1/2r).frozen?], ["(1/3)", "0.75", :half, true])
check_raises(ZeroDivisionError) { Rational(1, 0) }
check_raises(ArgumentError, 'invalid value for convert(): "1/x"') { Rational("1/x") }
check_raises(TypeError) { Rational(BasicObject.new) }
check_raises(NoMethodError) { Rational.new(1, 2) }

check([2i * 3i, (1 + 2i)**-2, 2 * Complex(1.5, 2), Complex.polar(2, Math::PI)].map(&:to_s), ["-6+0i", "-3/25-4/25i", "3.0+4i", "-2+0.0i"])
check(["1-i", "2.5j", "1/2+3/4i", "nothing"].map(&:to_c), [Complex(1, -1), Complex(0, 2.5), Complex(1/2r, 3/4r), 0i])
check([Complex(1, Float::NAN).inspect, (3 + 4i).abs, Complex(2, 0) <=> 1, 1i <=> 1], ["(1+NaN*i)", 5.0, 1, nil])
check((Complex(Float::INFINITY, Float::INFINITY) * Complex(1, 0)).rect, [Float::INFINITY] * 2)
check_raises(RangeError, "can't convert 1+2i into Float") { (1 + 2i).to_f }
check_raises(NoMethodError) { 1i < 2 }
check([Complex("1+", exception: false), Rational(:half, exception: false)], [nil, nil])

check [" -1_0.2_5e+1/0.5x", "1e", "1__0", "2/-3", ".5", "-", "1e-2"].map(&:to_r),
      [-205r, 1r, 1r, 2r, 0.5r, 0r, 0.01r]
check_raises(ArgumentError, 'invalid value for convert(): "1/"') { Rational("1/") }
check_raises(ZeroDivisionError) { "1/0.0".to_r }

check "1.e2".to_r, 1r
check_raises(ArgumentError) { Rational("1.e2") }
