require_relative "_check"

check([Encoding.find("ascii-8bit"), Encoding::Shift_JIS.name, Encoding::UTF_16.dummy?], [Encoding::BINARY, "Shift_JIS", true])
check_raises(ArgumentError, "unknown encoding name - nope") { "".dup.force_encoding("nope") }

# Overlong forms, surrogates, codes beyond Unicode and cut-off characters are all invalid.
check(["\xC0\x80", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE3\x81"].map(&:valid_encoding?).uniq, [false])
check(["\u07FF\uD7FF\u{10FFFF}".valid_encoding?, "é".dup.force_encoding("US-ASCII").valid_encoding?], [true, false])
check(["a\xE3\x81b\xFF".scrub, "a\xE3\x81".scrub { |piece| piece.unpack1("H*") }], ["a\uFFFDb\uFFFD", "ae381"])

# What is known of a string is forgotten when it changes.
halves = +"\xC3"
check([halves.valid_encoding?, (halves << "\xA9").valid_encoding?, halves.size], [false, true, 1])
plain = +"abc"
check([plain.ascii_only?, plain.tap { it.setbyte(0, 200) }.ascii_only?], [true, false])

check([("a".b + "é").encoding, ("é" + "a".b).encoding, "a".b == "a", "é".b == "é"], [Encoding::UTF_8, Encoding::UTF_8, true, false])
check_raises(Encoding::CompatibilityError) { "é" + "é".b }
check([Encoding.compatible?("é", "a".b), Encoding.compatible?("é", "é".b)], [Encoding::UTF_8, nil])
check([65.chr.encoding, 200.chr.encoding, 233.chr("UTF-8")], [Encoding::US_ASCII, Encoding::BINARY, "é"])

latin = "Été".encode("ISO-8859-1")
check([latin.bytes, latin.swapcase.encode("UTF-8"), latin.match?(/\A[[:upper:]]t[[:lower:]]\z/)], [[201, 116, 233], "éTÉ", true])
check(["é€".encode("ISO-8859-1", undef: :replace).bytes, "é".encode("US-ASCII", fallback: {"é" => "e"})], [[233, 63], "e"])
check(["<é>\n".encode("US-ASCII", xml: :text, crlf_newline: true), "e\u0301".unicode_normalize], ["&lt;&#xE9;&gt;\r\n", "é"])
check_raises(Encoding::UndefinedConversionError, "U+00E9 from UTF-8 to ASCII-8BIT") { "é".encode("BINARY") }
check_raises(Encoding::UndefinedConversionError, '"\xC3" from ASCII-8BIT to UTF-8') { "é".b.encode("UTF-8") }
check_raises(Encoding::InvalidByteSequenceError, '"\xE3" followed by "a" on UTF-8') { "\xE3a".encode("ISO-8859-1") }
