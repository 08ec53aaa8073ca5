require_relative "_check"

{
  0.1 => "0.1", 100.0 => "100.0", 1e14 => "100000000000000.0", 1e15 => "1.0e+15", 1234567890123456.5 => "1234567890123456.5",
  0.0001 => "0.0001", 0.00001 => "1.0e-05", 5e-324 => "5.0e-324", Float::MAX => "1.7976931348623157e+308",
  2.0**-44 => "5.684341886080802e-14", -0.0 => "-0.0", -Float::INFINITY => "-Infinity", Float::NAN => "NaN"
}.each { |number, text| check(number.to_s, text) }

# The text reads back as the same number, and one digit fewer would not.
random = Random.new(6)
300.times do
  number = Math.ldexp(random.rand, random.rand(-1070..1023))
  check(Float(number.to_s), number)
  check(number.to_r.to_f, number)
  digits = number.to_s[/[\d.]+/].delete(".").gsub(/\A0+|0+\z/, "").size
  check(format("%.*e", digits - 2, number).to_f == number, false) if digits > 1
end

# Short decimals take a quicker way than long ones, and must agree with them.
200.times do
  digits, exponent = random.rand(10**random.rand(1..17)), random.rand(-25..25)
  check("#{digits}e#{exponent}".to_f, "#{digits}#{"0" * 20}e#{exponent - 20}".to_f)
end

check(["1_0.5", ".5", "1e-2", "0x1.8p1", " 7 "].map { Float(it) }, [10.5, 0.5, 0.01, 3.0, 7.0])
check(["", ".", "1e", "1__0", "0x", "Infinity", nil].map { Float(it, exception: false) }, [nil] * 7)

check([0.5.round, 2.5.round(half: :even), -2.5.round(half: :down), 0.49999999999999994.round], [1, 2, -2, 0])
check([2.675.round(2), 0.125.round(2, half: :even), 291.39999999999998.floor(6), 1.21.ceil(1)], [2.68, 0.12, 291.4, 1.3])
check([1234.5.round(-2), -1234.5.floor(-2), 1e20.round, 1e-30.round(2), 0.1.round(400)], [1200, -1300, 10**20, 0.0, 0.1])
check_raises(FloatDomainError, "NaN") { Float::NAN.round }
check_raises(ArgumentError, "invalid rounding mode: odd") { 1.5.round(half: :odd) }

check([-7.5 % 2, 7.5.divmod(-2), -1.0 % Float::INFINITY], [0.5, [-4, -0.5], Float::INFINITY])
check_raises(ZeroDivisionError) { 1.5 % 0 }
check([2**53 + 1 <=> 2.0**53, 1.0.eql?(1), 0.0.hash == -0.0.hash], [1, false, true])

check([Math.cbrt(27), Math.gamma(23), Math.log2(2**2000), Math.sqrt(-0.0).to_s], [3.0, (1..22).inject(:*).to_f, 2000.0, "0.0"])
check_raises(Math::DomainError, "Numerical argument is out of domain - sqrt") { Math.sqrt(-1) }
check_raises(TypeError, "can't convert String into Float") { Math.sin("1") }
