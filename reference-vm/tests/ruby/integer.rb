require_relative "_check"

EDGES = [0, 1, 2, 7, 2**31, 2**62 - 1, 2**62, 2**63, 2**64 - 1, 2**64, 2**128 + 1, 3**1200].flat_map { [it, -it] }
random = Random.new(5)

# The laws hold across the borders between fixnums, short big integers and long ones.
EDGES.product(EDGES) do |a, b|
  check(a + b - b, a)
  check((a & b) + (a | b), a + b)
  check(a ^ b, (a | b) - (a & b))
  check(a.gcd(b) * a.lcm(b), (a * b).abs)
  next if b == 0
  check(a * b / b, a)
  check(a.divmod(b), [a / b, a - a / b * b])
  check(a.remainder(b), a.abs % b.abs * (a <=> 0))
  check(a.pow(3, b), a**3 % b)
end

EDGES.each do |a|
  [0, 1, 62, 63, 64, 65, 200].each do |distance|
    check(a << distance, a * 2**distance)
    check(a >> distance, a / 2**distance)
    check(a[distance], a >> distance & 1)
  end
  check(~a, -a - 1)
  check(a.bit_length, (a < 0 ? ~a : a).to_s(2).sub(/\A0/, "").size)
  [2, 10, 36].each { check(a.to_s(it).to_i(it), a) }
  check(a.abs.digits.reverse.join, a.abs.to_s)
  check(a.to_f, a.to_s.to_f)
end

40.times do
  number = random.rand(2**random.rand(1..400))
  base = random.rand(2..2**random.rand(2..80))
  check(number.digits(base).reverse.inject { |sum, digit| sum * base + digit }, number)
  root = Integer.sqrt(number)
  check(root * root <= number && number < (root + 1)**2, true)
end

check((2**64 + 2**11).to_f, 2.0**64) # a tie goes to even
check((2**64 + 2**11 + 1).to_f, 2.0**64 + 2**12)
check((10**400).fdiv(10**398), 100.0)
check(1.fdiv(10**323), 1.0e-323)
check([2**-2, (-1)**-3, 0**0, 4**0.5, (-4)**0.5], [1/4r, -1, 1, 2.0, Complex(0.0, 2.0)])
check([25.round(-1), 25.round(-1, half: :even), -25.round(-1, half: :down), 25.floor(-1), -25.ceil(-1)], [30, 20, -20, 20, -20])
check([7.round(-2**30), -7.truncate(-2**30), 0b11010[1, 3], 0b11010[1..]], [0, 0, 0b101, 0b1101])

check_raises(RangeError, "shift width too big") { 1 << 2**70 }
check_raises(ArgumentError, "exponent is too large") { 3**2**40 }
check([0 << 2**70, 5 >> 2**70, -5 >> 2**70, 1**2**70], [0, 0, -1, 1])
check_raises(FloatDomainError, "Infinity") { 5[1..Float::INFINITY] }
check_raises(ZeroDivisionError, "divided by 0") { 0**-1 }
check_raises(TypeError, "1.5 can't be coerced into Integer") { 1 & 1.5 }
check_raises(TypeError, "nil can't be coerced into Integer") { 1 + nil }
check_raises(ArgumentError, "comparison of Integer with String failed") { 1 < "2" }

check([" 0x1_f ", "-0b11", "017", "1#{"0" * 30}"].map { Integer(it) }, [31, -3, 15, 10**30])
check(["", "1__2", "1_", "08", "0x", "1\0", nil].map { Integer(it, exception: false) }, [nil] * 7)
check_raises(ArgumentError, "base specified for non string value") { Integer(1, 8) }
check_raises(ArgumentError, "expected true or false as exception: 1") { Integer("1", exception: 1) }

check([1.step(10, 4).to_a, 3.step(by: -1, to: 1).to_a, 1.step(2, 0.5).to_a], [[1, 5, 9], [3, 2, 1], [1.0, 1.5, 2.0]])
check([].tap { |seen| (2**62 - 2).step(2**62 + 1, 2) { seen << it } }, [2**62 - 2, 2**62])
check([1.step(by: 2, to: 9).inspect, 1.upto(4).size, 4.downto(5).size], ["(1.step(by: 2, to: 9))", 4, 0])
check_raises(ArgumentError, "step can't be 0") { 1.step(2, 0) {} }
