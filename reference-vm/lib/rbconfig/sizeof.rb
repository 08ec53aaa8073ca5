# The sizes and limits of C's types. The VM is built only for systems with 64-bit longs and pointers.
module RbConfig
  integers = { "SHRT" => 2, "INT" => 4, "LONG" => 8, "LLONG" => 8, "INT8" => 1, "INT16" => 2, "INT32" => 4, "INT64" => 8 }

  SIZEOF = {
    "char" => 1, "short" => 2, "int" => 4, "long" => 8, "long long" => 8, "float" => 4, "double" => 8,
    "int8_t" => 1, "int16_t" => 2, "int32_t" => 4, "int64_t" => 8, "uint8_t" => 1, "uint16_t" => 2, "uint32_t" => 4,
    "uint64_t" => 8, "void*" => 8, "size_t" => 8, "ssize_t" => 8, "ptrdiff_t" => 8, "off_t" => 8, "time_t" => 8,
  }.freeze

  LIMITS = { "FIXNUM_MAX" => 2**62 - 1, "FIXNUM_MIN" => -2**62, "SIZE_MAX" => 2**64 - 1, "SSIZE_MAX" => 2**63 - 1 }
  integers.each do |name, bytes|
    half = 2**(bytes * 8 - 1)
    LIMITS.update("#{name}_MAX" => half - 1, "#{name}_MIN" => -half, "U#{name}_MAX" => 2 * half - 1)
  end
  LIMITS.update(RUBY_PLATFORM.start_with?("x86_64") ? { "CHAR_MIN" => -128, "CHAR_MAX" => 127 } : { "CHAR_MIN" => 0, "CHAR_MAX" => 255 })
  LIMITS.freeze
end
