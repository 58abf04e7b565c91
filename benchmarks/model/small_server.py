"""Serves SmolLM2-1.7B-Instruct at 8 bits through llama.cpp, which holds its answers to the schema.

python -m benchmarks.model.small_server FOLDER [PORT]

It needs `llama-server` on PATH, and `pip install gguf huggingface_hub ml_dtypes safetensors`.
"""

import json
import os
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (it teaches NumPy the weights' bfloat16)
import numpy
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


def convert(path):
    """The makers publish safetensors, and llama.cpp reads GGUF."""
    config, tokenizer, chat = (
        json.loads(Path(hf_hub_download(MODEL, f"{name}.json")).read_text())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    vocabulary, special = tokenizer["model"]["vocab"], {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in load_file(hf_hub_download(MODEL, "model.safetensors")).items():
        # The two formats pair a head's rotary dimensions differently.
        if count := heads.get(name.split(".")[-2]):
            weights = weights.reshape(count, 2, -1, weights.shape[-1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        packed = gguf.quants.quantize(weights.astype(numpy.float32), kind)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), packed, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    weights, port = Path(sys.argv[1], "smollm2.gguf"), (sys.argv[2:] or ["8080"])[0]
    if not weights.exists():
        convert(weights)
    options = ["--host", "127.0.0.1", "--port", port, "--ctx-size", "8192", "--parallel", "1", "--seed", "1"]
    options += ["--threads", "1", "--repeat-penalty", "1.2"]  # The browser needs a core, and the model loops.
    os.execvp("llama-server", ["llama-server", "--model", str(weights), *options])
