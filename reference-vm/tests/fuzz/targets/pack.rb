# Array#pack and String#unpack. The fields are a template and the items, of which the first is also unpacked.
require_relative "_shared"

LONG = 1000 # checking more than this would only slow the search

def fuzz(input)
  switches, template, *fields = fields_of(input)
  values = fields.map { value_of(it) }
  buffer = switches.odd? ? values.grep(String).last : nil
  packed = allowing(ArgumentError, TypeError, RangeError, NotImplementedError) { values.pack(template, buffer:) }
  check_string(packed) if packed && packed.bytesize < LONG
  bytes = fields.first || "".b
  [packed, bytes].each { unpack(it, template, switches >> 3) if it && it.bytesize < LONG }
  armour = %w[m m0 u M][switches >> 1 & 3]
  check([bytes].pack(armour).unpack1(armour).b, bytes.b) if bytes.bytesize < LONG
end

def unpack(bytes, template, offset)
  allowing(ArgumentError, RangeError, NotImplementedError) do
    first = bytes.unpack1(template, offset:)
    values = bytes.unpack(template, offset:)
    next if values.size >= LONG
    values.grep(String) { check_string(it) }
    check(first.inspect, values.compact.first.inspect)
  end
end
