require_relative "_check"

check(format("%5d|%-5d|%05d|%+d|% d|%.3d", 42, 42, -42, 42, 42, 7), "   42|42   |-0042|+42| 42|007")
check(format("%x|%#X|%#o|%#b|%+x|%d", 255, 255, 8, 5, -255, 2**70), "ff|0XFF|010|0b101|-ff|1180591620717411303424")
check(format("%x|%08b|%#o|%x", -255, -5, -8, -1), "..f01|..111011|..70|..f")
check(format("%.2f|%.0f|%.0f|%8.3e|%g|%05f|%.1f", 2.675, 0.5, 1.5, 1234.56, 1e-5, 1 / 0.0, 10**25),
      "2.68|0|2|1.235e+03|1e-05|  Inf|10000000000000000000000000.0")
check(format("%.2f %.2f %.1e %.3g %.2f", 5.015, 5.025, 1.15, 10.15, 5.0250001), "5.02 5.02 1.2e+00 10.2 5.03")
check(format("%3s|%-3s|%.1s|%p|%c%c|%%", "é", :a, "éa", nil, 233, "xy"), "  é|a  |é|nil|éx|%")
check([format("%.1200f", 0.5), format("%.1200e", 0.25), format("%.1200a", 1.0), format("%.1200g|%#.1200g", 0.5, 0.5)],
      ["0.5#{"0" * 1199}", "2.5#{"0" * 1199}e-01", "0x1.#{"0" * 1200}p+0", "0.5|0.5#{"0" * 1199}"])
check([format("%2$s %1$s", 1, 2), format("%*d", -3, 1), "%<a>.1f %{b}" % {a: 1, b: 2}, "%s%s" % [1, 2]], ["2 1", "1  ", "1.0 2", "12"])
check_raises(ArgumentError, "too few arguments") { format("%d") }
check_raises(ArgumentError, "malformed format string - %y") { format("%y", 1) }
check_raises(ArgumentError, "malformed format string") { format("%-", 1) }
check_raises(ArgumentError, "incomplete format specifier; use %% (double %) instead") { format("%") }
check_raises(KeyError, "key<a> not found") { format("%<a>d", {}) }

check([1, -2, 3, 1.5].pack("Cs>Ng"), "\x01\xFF\xFE\x00\x00\x00\x03\x3F\xC0\x00\x00".b)
check(["ab", "ab", "ab", "101", "a1"].pack("a3A3Z*B*h*"), "ab\0ab ab\0\xA0\x1A".b)
check([[233].pack("U"), [233, 1].pack("UC").encoding, [300].pack("w"), ["é \n"].pack("M")],
      ["é", Encoding::BINARY, "\x82\x2C".b, "=C3=A9 =\n\n"])
check(["\1\2\3".unpack("nn"), "abcd".unpack("x2aX2a@0a"), "abc".unpack1("a", offset: 2)], [[258, nil], %w[c b a], "c"])
check("M86)C".unpack("u"), ["abc"]) # the line claims 45 bytes
check_raises(ArgumentError, "invalid base64") { "QQ=".unpack("m0") }
check_raises(ArgumentError, "unknown pack directive 'y' in 'Cy'") { [1].pack("Cy") }

seed = 3
random = ->(limit) { (seed = (seed * 1103515245 + 12345) % 2**31) / 256 % limit }
40.times do
  bytes = Array.new(random[70]) { random[256] }.pack("C*")
  %w[m m0 u M a*].each { |template| check([bytes].pack(template).unpack1(template), bytes) }
  %w[H* h* B* b*].each { |template| check(bytes.unpack(template).pack(template), bytes) }
  number = random[2**20] * random[2**20] * random[2**20]
  %w[w Q< q>].each { |template| check([number].pack(template).unpack1(template), number) }

  # A sixty-fourth has six decimals, so rounding it to five is a tie or exact.
  sixty_fourths = random[2**16]
  millionths = sixty_fourths * 15625
  quotient, remainder = millionths.divmod(10)
  quotient += 1 if remainder == 5 && quotient.odd?
  check(format("%.5f", sixty_fourths / 64.0).delete(".").to_i, quotient)
end
