# IO#wait and its kin are part of the core library. This feature exists for the programs that still require it.
