# What the targets that define `fuzz` share. An input is a byte of switches and then fields that are separated by \x1f.
require_relative "../../ruby/_check"

$VERBOSE = nil
ENCODINGS = [Encoding::UTF_8, Encoding::BINARY, Encoding::US_ASCII, Encoding::ISO_8859_1].freeze

# Returns the switches, of which the lowest two choose the encoding of the first field, and then the fields.
def fields_of(input)
  switches = input.getbyte(0) || 0
  first, *rest = (input.byteslice(1..) || "").split("\x1f", -1)
  [switches >> 2, (first || +"").force_encoding(ENCODINGS[switches & 3]), *rest]
end

# Gives nil for an error that bad input is meant to cause.
def allowing(*errors)
  yield
rescue NoMemoryError, *errors
  nil
end

# What a String remembers about its bytes must be what a fresh look finds.
def check_string(string)
  fresh = String.new(capacity: 0).b.append_as_bytes(string).force_encoding(string.encoding)
  check([string.valid_encoding?, string.ascii_only?], [fresh.valid_encoding?, fresh.ascii_only?])
end

# The first byte of a field chooses the kind of value, and the rest make it.
def value_of(field)
  rest = field.byteslice(1..) || "".b
  case field[0]
  when "i" then rest.to_i
  when "f" then rest.to_f
  when "d" then rest.ljust(8).unpack1("G")
  when "r" then Rational(rest.to_i, rest.reverse.to_i.nonzero? || 1)
  when "u" then rest.force_encoding(Encoding::UTF_8)
  when "l" then rest.force_encoding(Encoding::ISO_8859_1)
  when "y" then rest.to_sym
  when "h" then Hash.new(rest.to_i.nonzero?).update(a: rest, b: rest.to_f)
  when "n" then nil
  else field
  end
end
