# Kernel#format. The fields are a template and its arguments.
require_relative "_shared"

def fuzz(input)
  switches, template, *fields = fields_of(input)
  values = fields.map { value_of(it) }
  text = allowing(ArgumentError, TypeError, RangeError, KeyError, EncodingError) do
    switches.odd? ? template % values : format(template, *values)
  end
  check_string(text) if text
  check_round_trips(values.first)
end

def check_round_trips(value)
  if Integer === value
    %w[%d %+#x %+#o %+#b].each { check(Integer(format(it, value)), value) }
  elsif Float === value && value.finite?
    %w[%a %.17g %.16e].each { check(Float(format(it, value)), value) }
  end
end
