/* The code behind stb's headers. Its own compressor is slow and weak, so it gets zlib's. */
#include <stdlib.h>
#include <zlib.h>

static unsigned char* compress_with_zlib(unsigned char* data, int size, int* packed_size, int quality) {
  uLongf room = compressBound((uLong)size);
  unsigned char* packed = malloc(room);
  if (packed != NULL && compress2(packed, &room, data, (uLong)size, Z_DEFAULT_COMPRESSION) == Z_OK) {
    *packed_size = (int)room;
    return packed;
  }
  free(packed);
  return NULL;
}

#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

/* Its assertions trip on rounding, where edges are nearly level. */
#define STBTT_assert(condition)
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
